#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

#include <QWidget>

#include <nlohmann/json.hpp>

class QPlainTextEdit;
class QScrollArea;
class QTabBar;

namespace patchbay {

class SchemaField;

/// A tool's arguments, as a form or as JSON. Going from one to the other takes along what is valid.
class ArgumentEditor : public QWidget
{
    Q_OBJECT

public:
    ArgumentEditor();

    void setSchema(const QString &schema);
    /// As JSON if the form could not give them back whole.
    void setArguments(const QByteArray &arguments);
    Result<QByteArray> read();

private:
    void buildForm(const Json &initial);
    void onTabChanged();

    QTabBar *m_tabs;
    QScrollArea *m_scroller;
    QPlainTextEdit *m_json;
    SchemaField *m_form = nullptr;
    Json m_schema;
};

} // namespace patchbay
